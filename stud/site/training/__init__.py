"""The course, the exam and the practice tables, as data for the scripts that run them."""
