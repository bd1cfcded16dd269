#include "store/sqlite_log.h"

#include <QtEndian>

#include <bit>

namespace tiffin::store {
namespace {

constexpr qsizetype logHeaderSize = 32;
constexpr qsizetype frameHeaderSize = 24;
/// Its lowest bit tells the byte order of the checksums.
constexpr quint32 logMagic = 0x377f0682;
/// The page that holds this byte is for locks, and is never written.
constexpr qint64 lockingByte = 0x40000000;

using LogChecksum = std::pair<quint32, quint32>;

quint32 wordAt(QByteArrayView bytes, qsizetype at)
{
    return qFromBigEndian<quint32>(bytes.data() + at);
}

LogChecksum checksumAt(QByteArrayView bytes, qsizetype at)
{
    return {wordAt(bytes, at), wordAt(bytes, at + 4)};
}

LogChecksum extended(LogChecksum sum, QByteArrayView bytes, bool bigEndian)
{
    const auto word = [&](qsizetype at) {
        return bigEndian ? wordAt(bytes, at) : qFromLittleEndian<quint32>(bytes.data() + at);
    };
    for (qsizetype at = 0; at < bytes.size(); at += 8) {
        sum.first += word(at) + sum.second;
        sum.second += word(at + 4) + sum.first;
    }
    return sum;
}

bool isSoundHeader(QByteArrayView header)
{
    const auto pageSize = wordAt(header, 8);
    return (wordAt(header, 0) & ~1U) == logMagic && std::has_single_bit(pageSize) && pageSize >= 512 &&
           pageSize <= 65536 &&
           extended({}, header.first(24), (wordAt(header, 0) & 1U) != 0) == checksumAt(header, 24);
}

} // namespace

bool LogSurvey::completes(qint64 fileSize) const
{
    if (databasePages == 0)
        return true;
    for (auto page = (fileSize / pageSize) + 1; page <= databasePages; ++page) {
        if (!pages.contains(page) && page != (lockingByte / pageSize) + 1)
            return false;
    }
    return true;
}

// A frame is written after a commit only once that commit is on the disk. So a commit beyond a bad frame,
// with a sound frame after it, was acknowledged, and the bad frame was sound then.
LogSurvey surveyLog(QIODevice& log)
{
    const auto header = log.read(logHeaderSize);
    if (log.atEnd() || header.size() < logHeaderSize)
        return {};
    if (!isSoundHeader(header))
        return {.broken = true};
    LogSurvey survey{.pageSize = wordAt(header, 8)};
    const bool bigEndian = (wordAt(header, 0) & 1U) != 0;
    auto previous = checksumAt(header, 24);
    bool ended = false;
    bool afterCommit = false;
    QByteArray buffer(frameHeaderSize + survey.pageSize, 0);
    while (!survey.broken && log.read(buffer.data(), buffer.size()) == buffer.size()) {
        const QByteArrayView frame(buffer);
        // Frames with another salt are left from before the log was last begun again.
        const bool ours = frame.sliced(8, 8) == QByteArrayView(header).sliced(16, 8);
        const bool sound =
            ours && extended(extended(previous, frame.first(8), bigEndian), frame.sliced(frameHeaderSize),
                             bigEndian) == checksumAt(frame, 16);
        const bool commits = wordAt(frame, 4) != 0;
        survey.broken = ended && afterCommit && sound;
        ended = ended || !sound;
        afterCommit = ours && commits;
        previous = checksumAt(frame, 16);
        if (ended)
            continue;
        survey.pages.insert(wordAt(frame, 0));
        if (commits)
            survey.databasePages = wordAt(frame, 4);
    }
    return survey;
}

} // namespace tiffin::store
