"""What a dealer can be asked about one moment of play. The engine gives each answer."""
