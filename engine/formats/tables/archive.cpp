#include "formats/tables/archive.h"

#include "formats/tables/sheet.h"

#include <QCoreApplication>
#include <zip.h>

namespace tiffin::formats {
namespace {

struct ArchiveText {
    Q_DECLARE_TR_FUNCTIONS(Archive)
};

Error inflatesTooFar()
{
    return {ErrorCode::TooLarge,
            ArchiveText::tr(
                "Unpacked, the workbook is larger than the limit of %1 MB. Save the one sheet as CSV.")
                .arg(largestInflatedWorkbook / 1'000'000)};
}

} // namespace

Error damagedWorkbook()
{
    return {ErrorCode::BadFile,
            ArchiveText::tr("The workbook is damaged or cut short. Save or download it again.")};
}

Result<Archive> Archive::open(const QByteArray& bytes)
{
    Archive archive;
    archive.m_bytes = bytes;
    auto* source = zip_source_buffer_create(archive.m_bytes.constData(), bytes.size(), 0, nullptr);
    auto* opened = source ? zip_open_from_source(source, ZIP_RDONLY, nullptr) : nullptr;
    if (!opened) {
        zip_source_free(source);
        return damagedWorkbook();
    }
    archive.m_zip.reset(opened, zip_discard);
    return archive;
}

bool Archive::has(const QString& name) const
{
    return zip_name_locate(m_zip.get(), name.toUtf8().constData(), ZIP_FL_NOCASE) >= 0;
}

Result<QByteArray> Archive::read(const QString& name)
{
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
        zip_fopen(m_zip.get(), name.toUtf8().constData(), ZIP_FL_NOCASE), zip_fclose);
    if (!file)
        return damagedWorkbook();
    if (zip_stat_t stated{}; zip_stat(m_zip.get(), name.toUtf8().constData(), ZIP_FL_NOCASE, &stated) == 0 &&
                             std::cmp_greater(stated.size, largestInflatedWorkbook - m_inflated))
        return inflatesTooFar();
    // The size that the archive states may be false, so what comes out is counted too.
    QByteArray content;
    std::array<char, 65'536> chunk{};
    for (zip_int64_t size = 0; (size = zip_fread(file.get(), chunk.data(), chunk.size())) != 0;) {
        if (size < 0)
            return damagedWorkbook();
        m_inflated += size;
        if (m_inflated > largestInflatedWorkbook)
            return inflatesTooFar();
        content.append(chunk.data(), size);
    }
    return content;
}

} // namespace tiffin::formats
