"""Events and questions as whole sentences, and the board dump."""
