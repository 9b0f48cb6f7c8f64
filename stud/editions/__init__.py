"""What changed from one edition of a house's rules to the next, and which skills that touches."""
