//! A folder's name as pyrrhic can take it. It splits its list of folders at colons, even on Windows.

use std::path::Path;

use igrok::ParseError;

#[cfg(not(windows))]
pub(super) fn without_colon(folder: &Path) -> Result<String, ParseError> {
    // Here the user's own list was split at colons.
    Ok(folder.to_string_lossy().into_owned())
}

#[cfg(windows)]
pub(super) fn without_colon(folder: &Path) -> Result<String, ParseError> {
    // This also finds what a mapped or substituted drive stands for.
    let whole = folder.canonicalize().map_err(|error| igrok::ToPhrase::to_phrase(&error))?;
    let by_volume = whole.to_str().and_then(|whole| by_volume(whole, volume));
    // A drive with no volume name, such as some RAM disks, serves if it is the working folder's.
    let on_this_drive = || {
        let (_, rest) = whole.to_str()?.split_once(':')?;
        (Path::new(rest).canonicalize().ok()? == whole).then(|| rest.to_owned())
    };
    by_volume.or_else(on_this_drive).ok_or_else(|| ParseError::from(phrase!("no-volume-name")))
}

/// A canonical Windows path with its share, or with its volume's name in place of the drive letter. pyrrhic adds
/// `/` and a file's name, which Windows takes after `\\.\` but not after `\\?\`.
#[cfg(any(windows, test))]
fn by_volume(whole: &str, volume: impl Fn(&str) -> Option<String>) -> Option<String> {
    let whole = whole.strip_prefix(r"\\?\")?;
    if let Some(share) = whole.strip_prefix(r"UNC\") {
        return Some(format!(r"\\{share}"));
    }
    let (root, rest) = whole.split_at(whole.find(r":\")? + 2);
    Some(format!(r"\\.\{}{rest}", volume(root)?.strip_prefix(r"\\?\")?))
}

/// The name of the volume at a root such as `D:\`, in the form `\\?\Volume{GUID}\`.
#[cfg(windows)]
fn volume(root: &str) -> Option<String> {
    use windows_sys::Win32::Storage::FileSystem::GetVolumeNameForVolumeMountPointW;

    let (root, mut name): (Vec<u16>, _) = (root.encode_utf16().chain([0]).collect(), [0u16; 64]);
    // SAFETY: `root` ends in a zero, and the length that is given is that of `name`.
    let found =
        unsafe { GetVolumeNameForVolumeMountPointW(root.as_ptr(), name.as_mut_ptr(), name.len() as u32) };
    let name = name.split(|&unit| unit == 0).next().filter(|_| found != 0)?;
    String::from_utf16(name).ok()
}

#[cfg(test)]
mod tests {
    use super::by_volume;

    #[test]
    fn a_windows_folder_is_named_without_its_drive_letter() {
        let volume = |root: &str| (root == r"D:\").then(|| r"\\?\Volume{1b3b}\".to_owned());
        assert_eq!(by_volume(r"\\?\D:\My Tables\wdl", volume).unwrap(), r"\\.\Volume{1b3b}\My Tables\wdl");
        assert_eq!(by_volume(r"\\?\UNC\store\chess\wdl", volume).unwrap(), r"\\store\chess\wdl");
        assert_eq!(by_volume(r"\\?\R:\wdl", volume), None);
    }
}
