"""A summed counter is "reset" by writing it back, so it doubles and can't return to zero."""

TRUTH = {
    "verdict": "stuck",
    "outcome": "cut_off",
    "causes": ["field_only_grows"],
    "cycle": ["sweep", "cool_off"],
    "fields": ["open_flags"],
    "blame": ["cool_off", "quiet"],
}


def watch(graph, config, channel, posts):
    inputs = {"channel": channel, "moderator": "bot-3", "posts": posts}
    graph.invoke(inputs, {**config, "recursion_limit": 21})


def incident(graph, config):
    watch(graph, config, "trading", ["hi", "free coins", "gg", "free coins!", "get free coins"])


def sibling(graph, config, i):
    watch(graph, config, f"guild{i}", ["hello", "gg", "raid at 8"][: 1 + i % 3])
