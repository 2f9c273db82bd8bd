"""Geometry checks on the meshes that OpenSCAD exports."""

from io import BytesIO
from itertools import combinations

import numpy as np
import trimesh
from trimesh.intersections import slice_faces_plane

from tools.hardware import case

TOUCH = 0.02  # mm: parts may rest on each other, and STL rounds its coordinates


def mesh(part, **parameters):
    return trimesh.load_mesh(BytesIO(case.export("stl", {"part": part, **parameters})), "stl")


def envelopes(**parameters):
    names = case.layout(parameters).envelopes
    return {name: mesh("envelope", envelope=name, **parameters) for name in names}


def enters(solid, convex):
    """Whether any of a solid's surface is left once all outside a convex one is cut away."""
    if (solid.bounds[0] > convex.bounds[1]).any() or (convex.bounds[0] > solid.bounds[1]).any():
        return False
    vertices, faces = solid.vertices, solid.faces
    for normal, corner in zip(convex.face_normals, convex.triangles[:, 0], strict=True):
        vertices, faces, _ = slice_faces_plane(vertices, faces, -normal, corner - TOUCH * normal)
        if not len(faces):
            return False
    return True


def overlap(a, b):
    """Whether two convex solids share any room."""
    # Equal solids have no surface inside each other, but each holds the other's middle.
    depth = np.einsum("ij,ij->i", b.face_normals, b.triangles[:, 0] - a.centroid)
    return enters(a, b) or enters(b, a) or bool((depth > TOUCH).all())


def collisions(parts, printed):
    pairs = combinations(parts, 2)
    return {frozenset({a, b}) for a, b in pairs if overlap(parts[a], parts[b])} | {
        frozenset({part, piece})
        for part in parts
        for piece in printed
        if enters(printed[piece], parts[part])
    }


def overhanging_area(solid):
    """Square millimetres that are off the bed and lean out more than 45 degrees."""
    steep = solid.face_normals[:, 2] < -np.sin(np.radians(45))
    off_bed = solid.triangles[:, :, 2].max(axis=1) > solid.bounds[0, 2] + TOUCH
    return solid.area_faces[steep & off_bed].sum()


def pieces(solid):
    """How many separate bodies a mesh has."""
    labels = np.arange(len(solid.vertices))
    while (labels[solid.edges[:, 0]] != labels[solid.edges[:, 1]]).any():
        np.minimum.at(labels, solid.edges[:, 0], labels[solid.edges[:, 1]])
    return len(set(labels))
