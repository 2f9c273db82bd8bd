"""World War Risus: leadership dice buy actions, and flow down the chain of command."""
