"""The ways to play. Each listens to the host, keeps its outcomes and says what comes next."""
