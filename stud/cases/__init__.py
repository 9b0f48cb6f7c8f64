"""Scenarios: Gherkin in any language to language-neutral cases, and running those."""
