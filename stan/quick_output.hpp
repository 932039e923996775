// Compiled into every program. Writing the draws through printf takes CmdStan up to 40% of a short fit;
// std::to_chars gives the same digits several times sooner.
#include <algorithm>
#include <charconv>
#include <locale>

#ifdef __cpp_lib_to_chars
namespace {

struct QuickOutput : std::num_put<char> {
  iter_type do_put(iter_type out, std::ios_base& stream, char fill, double value) const override {
    char text[32];
    auto [end, error] = std::to_chars(text, std::end(text), value, std::chars_format::general, stream.precision());
    bool plain = error == std::errc() && !stream.width() && !(stream.flags() & std::ios_base::floatfield);
    return plain ? std::copy(text, end, out) : num_put::do_put(out, stream, fill, value);
  }
};

const std::locale replaced = std::locale::global(std::locale(std::locale::classic(), new QuickOutput));

}  // namespace
#endif
