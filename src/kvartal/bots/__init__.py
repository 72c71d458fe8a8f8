"""Players that are programs. They read the position, and never reach its chance."""
