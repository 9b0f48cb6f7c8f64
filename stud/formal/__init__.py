"""`stud verify`: proving the formal model, and holding it to the engine and the scenarios."""
