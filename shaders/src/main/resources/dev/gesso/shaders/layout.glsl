// The draw buffer's format. dev.gesso.frame.Table documents it, and a test holds these values to the Java ones.

// Each table's index in the push constants, and the words in one of its records.
const uint BLOCKS = 0;
const uint BLOCKS_WORDS = 1;
const uint ENTRIES = 1;
const uint ENTRIES_WORDS = 2;
const uint GEOMETRY = 2;
const uint GEOMETRY_WORDS = 10;
const uint POSITIONS = 3;
const uint POSITIONS_WORDS = 2;
const uint TINTS = 4;
const uint TINTS_WORDS = 1;
const uint ELEMENTS = 5;
const uint ELEMENTS_WORDS = 6;
const uint SPACES = 6;
const uint SPACES_WORDS = 16;
const uint REGIONS = 7;
const uint REGIONS_WORDS = 8;
const uint PARAMETERS = 8;
const uint PARAMETERS_WORDS = 4;
const uint COLORS = 9;
const uint COLORS_WORDS = 1;
const uint GLYPHS = 10;
const uint GLYPHS_WORDS = 8;
const uint BASES = 11;
const uint BASES_WORDS = 5;
const uint RECTS = 12;
const uint RECTS_WORDS = 4;
const uint TABLE_COUNT = 13;

const uint BLOCK_ENTRIES = 64;

const uint KIND_NONE = 0;
const uint KIND_QUAD = 1;
const uint KIND_SLICE = 2;
const uint KIND_PAIR = 3;
const uint KIND_GLYPH = 4;
const uint KIND_TILES = 5;
const uint KIND_FILL = 6;

const uint CELL_SHIFT = 3;
const uint OFFSET_SHIFT = 7;
const uint COPY_SHIFT = 21;
const uint CHANNELS_SHIFT = 24;
const uint HAS_GRADIENT = 0x40000000;
const uint HAS_CORNER_COLORS = 0x80000000;

const uint VERTEX_WORDS = 5;
const uint PAIR_WORDS = 4;
const uint GLYPH_WORDS = 3;
const uint STYLE_SHIFT = 20;
const uint IS_STYLE = 0x80000000;
const uint KEEPS_RGB = 0x80000000;
const uint FILL_WHOLE = 0x01000000;
const uint FILL_DIRECTION_SHIFT = 25;
const uint FILL_CLOCKWISE = 0x08000000;
const uint FILL_QUARTERS_SHIFT = 28;
const uint FILL_TRIMMED = 0x40000000;

const int NO_SPACE = -1;
const uint NO_PARAMETERS = 0;

const uint NUMBER_BITS = 0x0FFFFFFF;
const uint IGNORES_CLIPS = 0x10000000;
const uint OWNS_SPACE = 0x20000000;
const uint ENDS_CLIPS = 0x10000000;
const uint SNAPS = 0x20000000;
const uint NEAREST = 0x10000000;

const uint NO_IMAGE = 0;
const uint ATLAS_IMAGE = 1;
const uint MASK_IMAGE = 2;
const uint GLYPH_IMAGE = 3;
const uint ATLAS_SIZE = 1024;

const uint GLYPH_NONE = 0;
const uint GLYPH_COLOR = 1;
const uint GLYPH_BITMAP = 2;
const uint GLYPH_FIELD = 3;
const uint GLYPH_FILL_ONLY = 64;
const uint GLYPH_UNDERLAY_ONLY = 128;

const uint COPY_SHADOW = 5;
const uint COPY_OUTLINE = 6;
const uint COPIES_MULTIPLY_ALPHA = 1;
const uint COPIES_ARE_HALO = 2;

const uint GRADIENT_NONE = 0;
const uint GRADIENT_LINEAR = 1;
const uint GRADIENT_RADIAL = 2;
const uint SHAPE_CUT = 3;

const uint CLIP_RECT = 1;
const uint CLIP_MASK = 2;
const uint CLIP_INVERTED = 4;
const uint CLIP_ALL = 8;
const uint CLIP_HARD = 16;
const uint CLIP_BOX = 32;
const uint MASK_LAYER_SHIFT = 8;

const uint FEATURE_ATLAS = 1;
const uint FEATURE_MIPMAPS = 2;
const uint FEATURE_BOXES = 4;
const uint FEATURE_TEXT = 8;
const uint FEATURE_CLIPS = 16;
const uint FEATURE_MASKS = 32;
const uint FEATURE_NESTED_CLIPS = 64;
const uint FEATURE_VIEWS = 128;
const uint FEATURE_SNAPPING = 256;
const uint FEATURE_UNDERLAYS = 512;
const uint FEATURE_CUTS = 1024;
const uint FEATURE_MIPMAPPED_PARTS = 2048;
const uint FEATURE_TILES = 4096;
const uint FEATURE_FILLS = 8192;
const uint FEATURE_GRADIENTS = 16384;
const uint FEATURE_CORNERS = 32768;

const uint MAX_TEXTURE_SLOTS = 8;
const uint MAX_MATERIAL_TEXTURES = 4;
