// package: libstb-dev
// flags: -DSTBI_NO_SIMD -DSTBI_NO_STDIO -DSTBI_NO_THREAD_LOCALS -include string.h
// implement: STB_IMAGE_IMPLEMENTATION=stb/stb_image.h STB_IMAGE_RESIZE_IMPLEMENTATION=stb/stb_image_resize.h
// implement: STB_DXT_IMPLEMENTATION=stb/stb_dxt.h STB_IMAGE_WRITE_IMPLEMENTATION=stb/stb_image_write.h
#include "harness.h"
#include <stb/stb_dxt.h>
#include <stb/stb_image.h>
#include <stb/stb_image_resize.h>
#include <stb/stb_image_write.h>

enum { W = 160, H = 96 };
static uint8_t file[W * H * 8], small[W * H * 4];
static int size;

static void append(void *context, void *data, int count) { memcpy(file + size, data, count), size += count; }

int main(void) {
  uint8_t *picture = random_picture(W, H, 4), *back;
  int w, h, n;
  MEASURE("jpeg_encode", (size = 0, stbi_write_jpg_to_func(append, 0, W, H, 4, picture, 85)), file, size);
  MEASURE("jpeg_decode", back = stbi_load_from_memory(file, size, &w, &h, &n, 4), back, W * H * 4);
  MEASURE("png_encode", (size = 0, stbi_write_png_to_func(append, 0, W, H, 4, picture, 0)), file, size);
  MEASURE("png_decode", back = stbi_load_from_memory(file, size, &w, &h, &n, 3), back, W * H * 3);
  MEASURE("resize", stbir_resize_uint8(picture, W, H, 0, small, 100, 70, 0, 4), small, 100 * 70 * 4);
  MEASURE("dxt", for (int i = 0; i < 400; i++) stb_compress_dxt_block(small + 16 * i, picture + 64 * i, 1, STB_DXT_HIGHQUAL),
          small, 400 * 16);
}
