"""A report's best finding, in forms that are easy to assert on."""


def told(report):
    best = report.findings[0]
    return " ".join(map(str, (best.headline, *best.details, best.fix, best.basis, *report.notes)))


def blamed(report):
    best = report.findings[0]
    return report.verdict, best.cause, best.field, best.locations[0].function
