// GStreamer's video kernels, in the C that stands in for Orc.
// source: gst-plugins-base1.0
// flags: -DDISABLE_ORC
// kernels: video_orc_\w+
// argument: stride -> 2048
// argument: \bm$ -> 3
// skip: _matrix8$
// declare: typedef int64_t orc_int64;
// argument: \bn$ -> 480
// argument: \bp\d$ -> 5
#define _custom_video_orc_matrix8(...) // defined in another file
#include "gst-libs/gst/video/video-orc-dist.c"
