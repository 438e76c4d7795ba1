//! The player's build tools. They read the simulation, and return commands.
