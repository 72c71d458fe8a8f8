"""All that an SVG picture may keep: what draws, and nothing that runs, loads or moves."""


def _names(text: str) -> frozenset[str]:
    return frozenset(text.split())


SHAPES = _names("path rect circle ellipse line polyline polygon text image")

ELEMENTS = SHAPES | _names("""
    svg g defs symbol use switch style tspan textPath linearGradient radialGradient stop pattern
    clipPath mask marker filter feBlend feColorMatrix feComponentTransfer feComposite
    feConvolveMatrix feDiffuseLighting feDisplacementMap feDistantLight feDropShadow feFlood feFuncA
    feFuncB feFuncG feFuncR feGaussianBlur feMerge feMergeNode feMorphology feOffset fePointLight
    feSpecularLighting feSpotLight feTile feTurbulence
""")

# Numbers and names, which no program takes for an address.
ATTRIBUTES = _names("""
    id class x y x1 y1 x2 y2 cx cy r rx ry fx fy fr dx dy z width height d points pathLength viewBox
    preserveAspectRatio transform gradientTransform gradientUnits spreadMethod offset patternUnits
    patternContentUnits patternTransform clipPathUnits maskUnits maskContentUnits markerWidth
    markerHeight markerUnits refX refY orient rotate textLength lengthAdjust startOffset filterUnits
    primitiveUnits in in2 result mode type values operator k1 k2 k3 k4 stdDeviation radius scale
    slope intercept amplitude exponent tableValues xChannelSelector yChannelSelector baseFrequency
    numOctaves seed stitchTiles order kernelMatrix divisor bias targetX targetY edgeMode
    preserveAlpha surfaceScale diffuseConstant specularConstant specularExponent azimuth elevation
    pointsAtX pointsAtY pointsAtZ limitingConeAngle systemLanguage xml:space
""")

# Written as attributes or in styles. Their values are read as CSS.
PROPERTIES = _names("""
    fill fill-opacity fill-rule stroke stroke-width stroke-opacity stroke-linecap stroke-linejoin
    stroke-miterlimit stroke-dasharray stroke-dashoffset opacity color display visibility overflow
    stop-color stop-opacity flood-color flood-opacity lighting-color clip-path clip-rule mask
    mask-type filter marker marker-start marker-mid marker-end paint-order vector-effect isolation
    mix-blend-mode shape-rendering text-rendering image-rendering color-interpolation
    color-interpolation-filters font font-family font-size font-style font-weight font-stretch
    font-variant font-kerning letter-spacing word-spacing line-height text-anchor text-decoration
    text-transform dominant-baseline alignment-baseline baseline-shift writing-mode direction
    white-space transform transform-origin transform-box background-color
""")

FUNCTIONS = _names("""
    rgb rgba hsl hsla hwb lab lch oklab oklch color calc matrix translate translatex translatey
    scale scalex scaley rotate skewx skewy blur drop-shadow
""")
