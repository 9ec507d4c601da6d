"""Files to volumes, and chapters to paragraphs and quotations."""
