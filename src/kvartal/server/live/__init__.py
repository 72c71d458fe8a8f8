"""Tables in use: their sockets, their timers, and the writing of their changes."""
