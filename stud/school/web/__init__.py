"""The school's pages and routes, and who may use each."""
