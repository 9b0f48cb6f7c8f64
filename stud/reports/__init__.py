"""What the reports of a conformance run and of an audit have in common."""
