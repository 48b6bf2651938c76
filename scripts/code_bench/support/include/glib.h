// All that GStreamer's kernels need of GLib.
#include <stdint.h>

typedef int16_t gint16;
typedef int32_t gint32;
typedef uint8_t guint8;
typedef uint16_t guint16;
typedef uint32_t guint32;
