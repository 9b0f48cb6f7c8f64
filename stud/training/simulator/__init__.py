"""Whole hands, for the trainee to run from the dealer's box while scripted players act."""
