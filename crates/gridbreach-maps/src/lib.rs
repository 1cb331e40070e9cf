//! Reads maps as people save them, and draws the answers.
