import platform

# OpenSpiel has no wheels for an Intel Mac, so it is not installed there.
collect_ignore = (
    ["test_openspiel.py"] if (platform.system(), platform.machine()) == ("Darwin", "x86_64") else []
)
