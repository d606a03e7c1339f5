#include "gif/encoder.hpp"

#include <algorithm>
#include <bit>
#include <memory>
#include <stdexcept>
#include <utility>

#include <gif_lib.h>

namespace skirmish::app::gif {
namespace {

struct Close {
  void operator()(GifFileType* file) const { EGifCloseFile(file, nullptr); }
};

void require(int status) {
  if (status == GIF_ERROR) {
    throw std::runtime_error("the GIF could not be encoded");
  }
}

/// No exception may pass through giflib, which takes a short count as the failure.
int append(GifFileType* file, const GifByteType* bytes, int size) {
  try {
    static_cast<std::string*>(file->UserData)->append(bytes, bytes + size);
    return size;
  } catch (const std::exception&) {
    return 0;
  }
}

void put_header(GifFileType* file, const Canvas& canvas) {
  std::array<GifColorType, palette.size()> colours = {};
  std::ranges::transform(palette, colours.begin(), [](std::uint32_t rgb) {
    return GifColorType{static_cast<GifByteType>(rgb >> 16U), static_cast<GifByteType>(rgb >> 8U),
                        static_cast<GifByteType>(rgb)};
  });
  const ColorMapObject map = {palette.size(), std::countr_zero(palette.size()), false,
                              colours.data()};
  // Without this giflib writes GIF87a, which has no delays.
  EGifSetGifVersion(file, true);
  require(EGifPutScreenDesc(file, canvas.width(), canvas.height(), 8, 0, &map));

  constexpr std::string_view looping = "NETSCAPE2.0";
  constexpr std::array<GifByteType, 3> for_ever = {1, 0, 0};
  require(EGifPutExtensionLeader(file, APPLICATION_EXT_FUNC_CODE));
  require(EGifPutExtensionBlock(file, looping.size(), looping.data()));
  require(EGifPutExtensionBlock(file, for_ever.size(), for_ever.data()));
  require(EGifPutExtensionTrailer(file));
}

/// Pixels that `previous` has already are left transparent, and so compress to almost nothing.
void put_picture(GifFileType* file, const Picture& picture, const Canvas* previous) {
  const Canvas& canvas = picture.canvas;
  const GraphicsControlBlock control = {DISPOSE_DO_NOT, false, picture.centiseconds,
                                        static_cast<int>(Colour::unchanged)};
  std::array<GifByteType, 4> extension = {};
  EGifGCBToExtension(&control, extension.data());
  require(EGifPutExtension(file, GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));
  require(EGifPutImageDesc(file, 0, 0, canvas.width(), canvas.height(), false, nullptr));
  std::vector<GifPixelType> line(canvas.row(0).size());
  for (int y = 0; y < canvas.height(); ++y) {
    std::ranges::transform(canvas.row(y), (previous != nullptr ? *previous : canvas).row(y),
                           line.begin(), [&](Colour now, Colour before) {
                             return static_cast<GifPixelType>(
                                 previous != nullptr && now == before ? Colour::unchanged : now);
                           });
    require(EGifPutLine(file, line.data(), canvas.width()));
  }
}

}  // namespace

std::string encode(std::size_t pictures, const std::function<Picture(std::size_t)>& picture_at) {
  std::string bytes;
  std::unique_ptr<GifFileType, Close> file(EGifOpen(&bytes, append, nullptr));
  require(file ? GIF_OK : GIF_ERROR);
  Picture shown = picture_at(0);
  put_header(file.get(), shown.canvas);
  put_picture(file.get(), shown, nullptr);
  for (std::size_t index = 1; index < pictures; ++index) {
    Picture next = picture_at(index);
    put_picture(file.get(), next, &shown.canvas);
    shown = std::move(next);
  }
  require(EGifCloseFile(file.release(), nullptr));
  return bytes;
}

}  // namespace skirmish::app::gif
