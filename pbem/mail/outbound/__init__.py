"""From a change to a mail that has gone: queue, claims, drafts, game_letter, layout, compose, sender."""
