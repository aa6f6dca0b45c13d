"""Builds what the fitted models need."""

from duckpl.fitting.fit import check_fittable, fit, fit_store, fit_stored

__all__ = ["check_fittable", "fit", "fit_store", "fit_stored"]
