"""The formal model: a second statement of the rules, which shares no code with the engine."""
