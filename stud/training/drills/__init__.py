"""Recipes for the moments that each drill asks about, from the plain to the hard."""
