#include "replay/gif.hpp"

#include <algorithm>
#include <cstring>
#include <span>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include <gif_lib.h>
#include <gtest/gtest.h>

#include "gif/encoder.hpp"
#include "skirmish/read.hpp"
#include "support/files.hpp"

namespace skirmish::app::gif {
namespace {

/// A picture as a viewer shows it: laid over those before.
struct Shown {
  std::vector<Colour> pixels;
  int centiseconds = 0;
};

struct Decoded {
  int width = 0;
  int height = 0;
  std::vector<Shown> pictures;

  [[nodiscard]] Colour at(std::size_t picture, int x, int y) const {
    const int index = (y * width) + x;
    return pictures.at(picture).pixels.at(static_cast<std::size_t>(index));
  }

  [[nodiscard]] int count(std::size_t picture, Box box, Colour colour) const {
    int total = 0;
    for (int y = box.y; y < box.y + box.height; ++y) {
      for (int x = box.x; x < box.x + box.width; ++x) {
        total += at(picture, x, y) == colour ? 1 : 0;
      }
    }
    return total;
  }

  /// Whether the box holds exactly this text, in this colour.
  [[nodiscard]] bool reads(std::size_t picture, Point corner, std::string_view text, int scale,
                           Colour colour) const {
    Canvas wanted(text_width(text, scale), 7 * scale);
    wanted.write({}, text, scale, colour);
    for (int y = 0; y < wanted.height(); ++y) {
      for (int x = 0; const Colour pixel : wanted.row(y)) {
        if (at(picture, corner.x + x++, corner.y + y) != pixel) {
          return false;
        }
      }
    }
    return true;
  }
};

int take(GifFileType* file, GifByteType* bytes, int size) {
  auto& rest = *static_cast<std::string_view*>(file->UserData);
  const std::size_t taken = std::min(rest.size(), static_cast<std::size_t>(size));
  std::memcpy(bytes, rest.data(), taken);
  rest.remove_prefix(taken);
  return static_cast<int>(taken);
}

Decoded decode(std::string_view bytes) {
  GifFileType* const file = DGifOpen(&bytes, take, nullptr);
  if (file == nullptr || DGifSlurp(file) != GIF_OK) {
    throw std::runtime_error("not a GIF");
  }
  Decoded result = {file->SWidth, file->SHeight, {}};
  std::vector<Colour> screen(
      static_cast<std::size_t>(result.width) * static_cast<std::size_t>(result.height),
      Colour::unchanged);
  for (int index = 0; index < file->ImageCount; ++index) {
    GraphicsControlBlock control = {};
    DGifSavedExtensionToGCB(file, index, &control);
    const std::span raster(file->SavedImages[index].RasterBits, screen.size());
    std::ranges::transform(raster, screen, screen.begin(), [&](GifByteType pixel, Colour below) {
      return std::cmp_equal(pixel, control.TransparentColor) ? below : static_cast<Colour>(pixel);
    });
    result.pictures.push_back({screen, control.DelayTime});
  }
  DGifCloseFile(file, nullptr);
  return result;
}

template <Battle Game>
std::string gif_of(const std::string& text) {
  const auto model = std::get<typename Game::Model>(grammar::read_puzzle(text).puzzle.value());
  return animation(recording_of(Scenario<Game>{model}, room), "");
}

std::string sample(const std::string& name) {
  return test::contents_of(test::in_project("data/" + name));
}

// The elf strikes first, so it wins in round 67 with 2 hit points left.
constexpr const char* duel = "####\n#EG#\n####\n";

TEST(Gif, EncodingKeepsEveryPixelAndDelay) {
  const auto picture_at = [](std::size_t index) {
    Picture picture = {Canvas(9, 4), 10 + static_cast<int>(index)};
    picture.canvas.fill({static_cast<int>(index), 1, 2, 2}, Colour::gold);
    return picture;
  };
  const std::string bytes = encode(3, picture_at);
  EXPECT_TRUE(bytes.starts_with("GIF89a"));
  EXPECT_NE(bytes.find("NETSCAPE2.0"), std::string::npos);
  const Decoded decoded = decode(bytes);
  ASSERT_EQ(decoded.pictures.size(), 3U);
  for (int index = 0; index < 3; ++index) {
    const auto picture = static_cast<std::size_t>(index);
    EXPECT_EQ(decoded.pictures[picture].centiseconds, 10 + index);
    EXPECT_EQ(decoded.count(picture, {index, 1, 2, 2}, Colour::gold), 4);
    EXPECT_EQ(decoded.count(picture, {0, 0, 9, 4}, Colour::background), 32);
  }
}

TEST(Gif, DrawingPastTheEdgeIsDropped) {
  Canvas canvas(2, 2);
  canvas.fill({-5, -5, 6, 6}, Colour::gold);
  canvas.fill({7, 1, 3, 9}, Colour::foe);
  EXPECT_EQ(canvas.row(0)[0], Colour::gold);
  EXPECT_EQ(canvas.row(1)[1], Colour::background);
}

TEST(Gif, ShowsEachRoundWithItsNumberAndScore) {
  const Decoded decoded = decode(gif_of<cave::Game>(duel));
  ASSERT_EQ(decoded.pictures.size(), 68U);
  EXPECT_TRUE(decoded.reads(12, {16, 16}, "Round 12", 3, Colour::text));
  EXPECT_FALSE(decoded.reads(12, {16, 16}, "Round 13", 3, Colour::text));
  EXPECT_TRUE(decoded.reads(12, {36, 52}, "Elves 164", 2, Colour::ally));
  const std::string_view result = "Elves win: 134";
  EXPECT_TRUE(decoded.reads(67, {(decoded.width - text_width(result, 2)) / 2, decoded.height - 40},
                            result, 2, Colour::gold));
  EXPECT_GT(decoded.pictures.back().centiseconds, decoded.pictures[1].centiseconds);
}

TEST(Gif, UnitsDifferInShapeAndFadeWithTheirHealth) {
  const Decoded decoded = decode(gif_of<cave::Game>(duel));
  const Box map = {0, 92, decoded.width, 3 * 48};
  EXPECT_GT(decoded.count(0, map, Colour::ally), decoded.count(0, map, Colour::foe));
  EXPECT_LT(decoded.count(30, map, Colour::foe), decoded.count(0, map, Colour::foe));
  EXPECT_GT(decoded.count(30, map, Colour::gold), 0);
  EXPECT_EQ(decoded.count(67, map, Colour::foe) + decoded.count(67, map, Colour::foe_dim), 0);
}

TEST(Gif, ALongBattleIsThinnedAndSaysSo) {
  const Decoded decoded =
      decode(gif_of<armies::Game>("Immune System:\n1 units each with 9999999 hit points with an "
                                  "attack that does 1 fire damage at initiative 2\n\n"
                                  "Infection:\n1980 units each with 1 hit points with an attack "
                                  "that does 1 cold damage at initiative 1\n"));
  EXPECT_LE(decoded.pictures.size(), room.frames);
  const std::string_view notice = "thinned to one round in 10";
  EXPECT_TRUE(decoded.reads(0, {(decoded.width - text_width(notice, 1)) / 2, decoded.height - 16},
                            notice, 1, Colour::faint));
  EXPECT_TRUE(decoded.reads(decoded.pictures.size() - 1, {16, 16}, "Round 1980", 3, Colour::text));
}

TEST(Gif, TheSamplesAreSmallEnoughToPost) {
  for (const std::string& bytes :
       {gif_of<cave::Game>(sample("cave.txt")), gif_of<armies::Game>(sample("armies.txt"))}) {
    EXPECT_LT(bytes.size(), 2'000'000U);
    EXPECT_GT(decode(bytes).pictures.size(), 20U);
  }
}

}  // namespace
}  // namespace skirmish::app::gif
