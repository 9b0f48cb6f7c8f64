"""The exact return of Caribbean Stud, for one hand played alone."""
