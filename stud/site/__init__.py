"""The site: Jinja2 to Markdown to MkDocs Material, once for each language."""
