"""Loading and validating `spec/` and house files."""
