#include "tracking/regression.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace tiffin::tracking {

double Regression::predict(std::span<const double> features) const
{
    if (weights.size() != features.size())
        return 0;
    return std::inner_product(weights.begin(), weights.end(), features.begin(), 0.0);
}

void Regression::learn(std::span<const double> features, double outcome, const Doubt& doubt)
{
    // Each sample gives back this share of the first doubt, so that the weights never stop following change.
    constexpr double drift = 0.001;
    // An order that was forgotten for an hour counts as no more than so many deviations.
    constexpr double outlier = 2.5;

    const auto size = features.size();
    const bool fresh = weights.size() != size || covariance.size() != size * size;
    if (fresh) {
        weights.assign(size, 0);
        covariance.assign(size * size, 0);
    }
    for (std::size_t index = 0; index < size; ++index) {
        auto& variance = covariance[index * (size + 1)];
        const double first = doubt.prior[index] * doubt.prior[index];
        variance = fresh ? first : std::max(variance, std::min(first, variance + first * drift));
    }

    std::vector<double> pull(size);
    for (std::size_t row = 0; row < size; ++row)
        pull[row] = std::inner_product(features.begin(), features.end(), &covariance[row * size], 0.0);
    const double variance =
        std::inner_product(pull.begin(), pull.end(), features.begin(), doubt.noise * doubt.noise);
    const double limit = outlier * std::sqrt(variance);
    const double surprise = std::clamp(outcome - predict(features), -limit, limit);
    for (std::size_t row = 0; row < size; ++row) {
        weights[row] += pull[row] * surprise / variance;
        for (std::size_t column = 0; column < size; ++column)
            covariance[row * size + column] -= pull[row] * pull[column] / variance;
    }
}

} // namespace tiffin::tracking
