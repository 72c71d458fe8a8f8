"""The `expert` bot, which values positions with weights learned in self-play."""
