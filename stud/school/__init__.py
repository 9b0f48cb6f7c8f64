"""The class server: the site, with a class and its records behind it."""
