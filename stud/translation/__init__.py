"""Keeping the catalogs and the translated features in step with the English."""
