// Base64 of the 150 KB that the server takes.
const longestText = 200000;

/**
 * Redraws a photo as a small JPEG, which also leaves its place and camera behind.
 * @param {Blob} file
 * @returns {Promise<string>} A data URL. Empty if the file is no picture.
 */
export async function shrink(file) {
    const picture = await createImageBitmap(file).catch(() => null);
    if (!picture)
        return "";
    const canvas = document.createElement("canvas");
    for (let side = 1024; ; side *= 0.75) {
        const scale = Math.min(1, side / Math.max(picture.width, picture.height));
        canvas.width = Math.ceil(picture.width * scale);
        canvas.height = Math.ceil(picture.height * scale);
        const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
        context.drawImage(picture, 0, 0, canvas.width, canvas.height);
        const photo = canvas.toDataURL("image/jpeg", 0.7);
        if (photo.length <= longestText)
            return photo;
    }
}
