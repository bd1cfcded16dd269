#include "ui/widgets/chime.h"

#include "core/time.h"
#include "ui/widgets/console_settings.h"

#include <QAudioSink>
#include <QBuffer>
#include <QGuiApplication>
#include <QMediaDevices>
#include <QTimer>

#include <cmath>
#include <numbers>

namespace tiffin::ui {
namespace {

constexpr double noteSeconds = 0.13;
constexpr double ringSeconds = 0.5;

/// In hertz. They lie above the hum of hoods and fryers.
std::vector<double> tuneOf(Sound sound)
{
    switch (sound) {
    case Sound::Ticket:
        return {1047, 1319};
    case Sound::Rush:
        return {1568, 1568, 1568, 2093};
    case Sound::Change:
        return {1175, 831, 587};
    case Sound::Order:
        return {784, 1047, 1319, 1568};
    case Sound::Ready:
        return {2093};
    case Sound::Alert:
        return {988, 740, 988, 740};
    }
    return {};
}

/// A struck bell: a quick attack, a fading note and a weaker octave.
double bellAt(double hertz, double seconds)
{
    if (seconds < 0 || seconds > ringSeconds)
        return 0;
    const double phase = 2 * std::numbers::pi * hertz * seconds;
    const double loudness = std::min(seconds / 0.004, 1.0) * std::pow(1 - seconds / ringSeconds, 3);
    return loudness * (std::sin(phase) + 0.3 * std::sin(2 * phase));
}

bool hasSpeakers()
{
    const auto platform = QGuiApplication::platformName();
    return platform != "offscreen" && platform != "minimal" && qEnvironmentVariableIsEmpty("TIFFIN_SILENT");
}

void ring(Sound sound, QObject* owner)
{
    const auto device = QMediaDevices::defaultAudioOutput();
    if (device.isNull())
        return;
    QAudioFormat format;
    format.setSampleRate(48'000);
    format.setChannelCount(1);
    format.setSampleFormat(QAudioFormat::Int16);
    auto* sink = new QAudioSink(device, format, owner);
    auto* samples = new QBuffer(sink);
    samples->setData(samplesOf(sound, format.sampleRate()));
    samples->open(QIODevice::ReadOnly);
    sink->start(samples);
    // By the clock, since a sink whose device is unplugged never says that it has finished.
    QTimer::singleShot(1200ms, sink, &QObject::deleteLater);
}

} // namespace

QByteArray samplesOf(Sound sound, int samplesPerSecond)
{
    const auto tune = tuneOf(sound);
    const double length = static_cast<double>(tune.size() - 1) * noteSeconds + ringSeconds;
    std::vector<std::int16_t> samples(static_cast<std::size_t>(length * samplesPerSecond));
    for (std::size_t index = 0; index < samples.size(); ++index) {
        double seconds = static_cast<double>(index) / samplesPerSecond;
        double level = 0;
        for (const double hertz : tune) {
            level += bellAt(hertz, seconds);
            seconds -= noteSeconds;
        }
        samples[index] = static_cast<std::int16_t>(level * 14'000);
    }
    return {reinterpret_cast<const char*>(samples.data()), std::ssize(samples) * 2};
}

Chime::Chime(QString name, QObject* parent)
    : QObject(parent), m_name(std::move(name)), m_muted(consoleSettings().value("muted/" + m_name).toBool())
{
}

void Chime::play(Sound sound)
{
    if (m_muted)
        return;
    // Two at once are enough to hear that much is happening.
    if (hasSpeakers() && findChildren<QAudioSink*>().size() < 2)
        ring(sound, this);
    emit played(sound);
}

void Chime::repeat(std::optional<Sound> sound)
{
    if (std::exchange(m_repeating, sound) == sound)
        return;
    if (m_timer != 0)
        killTimer(std::exchange(m_timer, 0));
    if (!sound)
        return;
    m_timer = startTimer(5s);
    play(*sound);
}

void Chime::setMuted(bool muted)
{
    if (std::exchange(m_muted, muted) == muted)
        return;
    consoleSettings().setValue("muted/" + m_name, muted);
    emit mutedChanged(muted);
}

void Chime::timerEvent(QTimerEvent* /*event*/)
{
    if (m_repeating)
        play(*m_repeating);
}

} // namespace tiffin::ui
