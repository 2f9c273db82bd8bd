"""The action deck: scatter, burst, damage and direct fire, after Buck Surdu's design notes."""
