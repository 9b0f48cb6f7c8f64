"""An exam on paper, and its key."""
