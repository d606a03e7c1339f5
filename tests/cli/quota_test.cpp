#include "platform/quota.hpp"

#include <fstream>
#include <map>

#include <gtest/gtest.h>
#include <unistd.h>

namespace skirmish::test {
namespace {

std::optional<std::size_t> quota_with(const std::map<std::string, std::string>& files) {
  const auto root =
      std::filesystem::temp_directory_path() / ("skirmish-quota-" + std::to_string(getpid()));
  std::filesystem::create_directories(root / "cpu");
  for (const auto& [name, text] : files) {
    std::ofstream(root / name) << text;
  }
  const auto quota = app::core_quota(root);
  std::filesystem::remove_all(root);
  return quota;
}

TEST(CoreQuota, IsRoundedUpInEitherVersionOfControlGroups) {
  EXPECT_EQ(quota_with({{"cpu.max", "200000 100000\n"}}), 2U);
  EXPECT_EQ(quota_with({{"cpu.max", "250000 100000\n"}}), 3U);
  EXPECT_EQ(
      quota_with({{"cpu/cpu.cfs_quota_us", "50000\n"}, {"cpu/cpu.cfs_period_us", "100000\n"}}), 1U);
}

TEST(CoreQuota, IsNothingWithoutALimit) {
  EXPECT_EQ(quota_with({}), std::nullopt);
  EXPECT_EQ(quota_with({{"cpu.max", "max 100000\n"}}), std::nullopt);
  EXPECT_EQ(quota_with({{"cpu/cpu.cfs_quota_us", "-1\n"}, {"cpu/cpu.cfs_period_us", "100000\n"}}),
            std::nullopt);
}

}  // namespace
}  // namespace skirmish::test
