#include "geo/along_path.h"

#include <algorithm>

namespace tiffin::geo {

Point pointAlong(const Path& path, Millis elapsed)
{
    const double seconds = toSeconds(elapsed);
    const auto next =
        static_cast<std::size_t>(std::ranges::upper_bound(path.elapsed, seconds) - path.elapsed.begin());
    if (next == 0)
        return path.points.front();
    if (next == path.points.size())
        return path.points.back();
    const double share = (seconds - path.elapsed[next - 1]) / (path.elapsed[next] - path.elapsed[next - 1]);
    return path.points[next - 1] + (path.points[next] - path.points[next - 1]) * share;
}

Metres lengthOf(const Path& path)
{
    Metres length;
    for (std::size_t i = 1; i < path.points.size(); ++i)
        length.value += distance(path.points[i - 1], path.points[i]).value;
    return length;
}

} // namespace tiffin::geo
