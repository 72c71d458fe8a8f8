"""Reading lists and workbooks as people save them."""
