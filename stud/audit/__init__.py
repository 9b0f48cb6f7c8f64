"""Replaying recorded hands against a rule book."""
