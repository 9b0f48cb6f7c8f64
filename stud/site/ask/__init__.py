"""“Ask the engine”: a position that staff type in, settled by the engine."""
