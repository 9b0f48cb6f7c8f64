"""Dealer training: lessons, drills, hands to deal and tables to practise at."""
