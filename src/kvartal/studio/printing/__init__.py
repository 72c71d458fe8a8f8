"""An edition as PDFs. Python words each part as plain data, and templates/ lays it out."""
