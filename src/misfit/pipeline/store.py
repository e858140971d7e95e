"""Results as NetCDF files."""

from pathlib import Path

import xarray as xr

from misfit.pipeline.files import replacing

FORMAT_VERSION = 1


def save(result: xr.Dataset, path: Path | str) -> None:
    unnamed = [key for key, item in result.variables.items() if "long_name" not in item.attrs]
    if unnamed:
        raise ValueError(f"{path}: {unnamed} need a long name")
    with replacing(path) as scratch:
        stamped = result.drop_encoding().assign_attrs(format_version=FORMAT_VERSION)
        stamped.to_netcdf(scratch, engine="netcdf4")


def load(path: Path | str) -> xr.Dataset:
    return xr.load_dataset(path, engine="netcdf4")
