#include "formats/osm_file.h"

#include <QCoreApplication>
#include <QFile>
#include <QFileInfo>

#define OSMIUM_WITH_LZ4
#include <osmium/io/bzip2_compression.hpp>
#include <osmium/io/gzip_compression.hpp>
#include <osmium/io/pbf_input.hpp>
#include <osmium/io/xml_input.hpp>

namespace tiffin::formats::osm {

namespace {

/// libosmium ends each key and value with a zero byte, and lets through a PBF text that holds one. Reading
/// such tags runs past their end.
bool hasWholeTags(const osmium::memory::Buffer& buffer)
{
    for (const auto& object : buffer.select<osmium::OSMObject>()) {
        for (const auto& tags : object.subitems<osmium::TagList>()) {
            if (std::count(tags.data() + sizeof tags, tags.data() + tags.byte_size(), 0) % 2 != 0)
                return false;
        }
    }
    return true;
}

class OsmFile {
    Q_DECLARE_TR_FUNCTIONS(OsmFile)

public:
    explicit OsmFile(QString path) : m_path(std::move(path)) {}

    Result<> read(const Pass& pass) const;

private:
    Result<std::string> format() const;
    Result<> parse(const std::string& format, const Pass& pass) const;
    Error explain(const osmium::xml_error& error) const;

    Error refusal(const QString& sentence) const { return {ErrorCode::BadFile, sentence.arg(m_path)}; }
    Error notAMap() const { return refusal(tr("%1 is not an OpenStreetMap file in PBF or XML.")); }
    Error cutShort() const { return refusal(tr("%1 is cut short, as an unfinished download is.")); }
    Error damaged() const { return refusal(tr("%1 is cut short or damaged.")); }
    Error unreadable(const QString& cause) const
    {
        return {ErrorCode::BadFile, tr("%1 cannot be read: %2.").arg(m_path, cause.simplified())};
    }

    QString m_path;
};

/// As libosmium names it.
Result<std::string> OsmFile::format() const
{
    if (m_path.isEmpty())
        return Error{ErrorCode::BadFile, tr("The name of the map file is empty.")};
    const QFileInfo info(m_path);
    if (!info.exists())
        return refusal(tr("%1 does not exist."));
    if (info.isDir())
        return refusal(tr("%1 is a folder, not a map file."));
    if (!info.isFile())
        return refusal(tr("%1 is a pipe or a device, not a map file."));
    QFile file(m_path);
    if (!file.open(QIODevice::ReadOnly))
        return unreadable(file.errorString());

    const auto start = file.read(256);
    if (start.isEmpty())
        return refusal(tr("%1 is empty."));
    if (start.startsWith("\x1f\x8b"))
        return std::string("osm.gz");
    if (start.startsWith("BZh"))
        return std::string("osm.bz2");
    if (start.startsWith('\0') && start.contains("OSMHeader"))
        return std::string("pbf");
    if (start.startsWith("PK\x03\x04") || start.startsWith("7z\xbc\xaf") || start.startsWith("\3757zXZ"))
        return refusal(tr("%1 is an archive that must be unpacked first."));
    if (start.contains('<'))
        return std::string("osm");
    return notAMap();
}

Result<> OsmFile::parse(const std::string& format, const Pass& pass) const
{
    // Given a bare name, libosmium would take "-" for standard input and fetch whatever looks like a URL.
    const osmium::io::File file(QFile::encodeName(QFileInfo(m_path).absoluteFilePath()).toStdString(),
                                format);
    osmium::thread::Pool pool(2);
    osmium::io::Reader reader(file, pool, pass.kinds, osmium::io::read_meta::no);
    const auto header = reader.header();
    if (header.has_multiple_object_versions())
        return refusal(tr("%1 holds changes to a map, not a map."));
    const auto size = static_cast<double>(std::max<std::size_t>(reader.file_size(), 1));
    while (const auto buffer = reader.read()) {
        if (pass.progress && !pass.progress(pass.step, static_cast<double>(reader.offset()) / size))
            return readingStopped();
        if (!hasWholeTags(buffer))
            return damaged();
        if (!pass.visit(header, buffer))
            return {};
    }
    reader.close();
    return {};
}

Error OsmFile::explain(const osmium::xml_error& error) const
{
    const auto code = error.error_code;
    if (code == XML_ERROR_NO_ELEMENTS || code == XML_ERROR_UNCLOSED_TOKEN || code == XML_ERROR_PARTIAL_CHAR)
        return cutShort();
    const auto cause = QString::fromStdString(error.error_string);
    if (cause.startsWith(u"Unknown top-level") || code == XML_ERROR_SYNTAX ||
        (error.line == 1 && error.column < 8))
        return notAMap();
    if (error.line == 0)
        return unreadable(cause);
    return {ErrorCode::BadFile,
            tr("%1 has bad XML on line %2: %3.").arg(m_path, QString::number(error.line), cause)};
}

Result<> OsmFile::read(const Pass& pass) const
{
    const auto found = format();
    TIFFIN_TRY(found);
    try {
        return parse(*found, pass);
    } catch (const osmium::xml_error& error) {
        return explain(error);
    } catch (const osmium::pbf_error& error) {
        const auto cause = QString::fromUtf8(error.what());
        return cause.contains(u"EOF") ? cutShort() : unreadable(cause);
    } catch (const osmium::format_version_error&) {
        return refusal(tr("%1 is not in version 0.6 of OpenStreetMap's XML."));
    } catch (const osmium::io_error&) {
        return damaged();
    } catch (const protozero::exception&) {
        return damaged();
    } catch (const std::bad_alloc&) {
        return refusal(tr("%1 is too large for this computer's memory."));
    } catch (const std::exception& error) {
        return unreadable(QString::fromUtf8(error.what()));
    }
}

} // namespace

Result<> runPass(const QString& path, const Pass& pass)
{
    return OsmFile(path).read(pass);
}

Error readingStopped()
{
    return {ErrorCode::Stopped, OsmFile::tr("Reading the map was cancelled.")};
}

} // namespace tiffin::formats::osm
